# What `doctor --report` hides, in this order: a pattern and its replacement. The names of this
# machine and its user are hidden too. If a pattern's second group is named `user` or `host`, the
# text that it matches is hidden everywhere in the report.
format: 1
private:
  url-credentials: ['://[^/@\s]+@', '://<hidden>@']
  url-query: ['(https?://[^\s?]+)\?\S+', '\1?<hidden>']
  bearer: ['\b(bearer|basic) [\w.~+/=-]{8,}', '\1 <token>']
  assignment: ['([\w-]*(?:token|secret|passw(?:or)?d|api[_-]?key|access[_-]?key|credentials?)[\w-]*["'']?(?:\s*[=:]\s*| ))["'']?[^\s"'',;]{4,}', '\1<token>']
  known-token: ['\b(?:hf_|gh[pousr]_|github_pat_|glpat-|sk-|xox[a-z]-|pypi-|nvapi-|AKIA|ASIA|AIza|eyJ)[\w.-]{12,}', '<token>']
  long-hex: ['\b[0-9a-f]{32,}\b', '<token>']
  gpu-uuid: ['\b(GPU|MIG)-[0-9a-f]{8}[0-9a-f-]*', '\1-<uuid>']
  user-at-host: ['\b[\w.+-]+@[\w.-]+', '<user>@<host>']
  home: ['(/(?:(?:homes?\d*|users?|scratch|u|run/media|media)/)+)(?P<user>[^/\s:''"]+)', '\1<user>']
  windows-home: ['([A-Z]:\\+Users\\+)(?P<user>[^\\''"\n]+)', '\1<user>']
  named-host: ['(hostname: |for host: |on this host \(|on host |\bhost=)(?P<host>[\w.-]+)', '\1<host>']
  url-host: ['(https?://(?:<hidden>@)?)[\w.-]+', '\1<host>']
  journal-host: ['(\d\d:\d\d:\d\d\S* )(?P<host>[\w.-]{2,})( [\w.@/<>-]+(?:\[\d+\])?: )', '\1<host>\3']
  nccl-host: ['\b[\w.-]+(:\d+:\d+ \[\d+\])', '<host>\1']
  ptxas-host: ['(tempfile-)\S+(-[0-9a-f]+-\d+-[0-9a-f]+)', '\1<host>\2']
  address: ['\b(?:\d{1,3}\.){3}\d{1,3}(:\d{2,5})\b', '<address>\1']
  private-address: ['\b(ip=|192\.168\.)[\d.]+', '<address>']
  mpi-host: ['(\[)(?P<host>[a-z][\w.-]*)(:\d+\])', '\1<host>\3']
  leading-host: ['(?m)(^ +(?:line \d+|seen) +)(?P<host>(?-i:[a-z][a-z0-9-]*))(: (?:\S+(?:Error|Warning):|\[|\d{4}-))', '\1<host>\3']
