#pragma once

#include "cli/failure.hpp"
#include "cli/options.hpp"

namespace cudaprov {

// Each calls the engine, prints its result and returns the exit code, or throws Error.
int perform(const InitOptions& options, const CommonOptions& common);
int perform(const PlanOptions& options, const CommonOptions& common);
int perform(const ApplyOptions& options, const CommonOptions& common);
int perform(const LockOptions& options, const CommonOptions& common);
int perform(const BundleOptions& options, const CommonOptions& common);
int perform(const VerifyCommandOptions& options, const CommonOptions& common);
int perform(const RunOptions& options, const CommonOptions& common);
int perform(const EnvOptions& options, const CommonOptions& common);
int perform(const DoctorOptions& options, const CommonOptions& common);
int perform(const ExportOptions& options, const CommonOptions& common);
int perform(const MonitorOptions& options, const CommonOptions& common);
int perform(const StatusOptions& options, const CommonOptions& common);
int perform(const UseOptions& options, const CommonOptions& common);
int perform(const RemoveOptions& options, const CommonOptions& common);
int perform(const RollbackOptions& options, const CommonOptions& common);
int perform(const GcOptions& options, const CommonOptions& common);
int perform(const HostOptions& options, const CommonOptions& common);
int perform(const MatrixOptions& options, const CommonOptions& common);
int perform(const InspectOptions& options, const CommonOptions& common);

inline Intent with_overlays(Intent intent, const CommonOptions& common) {
    intent.overlays = common.overlays;
    return intent;
}

}  // namespace cudaprov
