# What `cmake --install` puts in place. The manifest is inside the binary.
if(WIN32)
  # A program for Windows keeps its files beside it.
  install(TARGETS cudaprov DESTINATION .)
  install(DIRECTORY docs examples schemas DESTINATION . PATTERN "*.lock" EXCLUDE)
  install(FILES README.md DESTINATION .)
  return()
endif()

include(GNUInstallDirs)
install(TARGETS cudaprov)
install(DIRECTORY schemas examples DESTINATION "${CMAKE_INSTALL_DATADIR}/cudaprov"
  PATTERN "*.lock" EXCLUDE)
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(manual "${CMAKE_BINARY_DIR}/manual")
install(FILES "${manual}/cudaprov.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${manual}/cudaprov.bash" RENAME cudaprov
  DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${manual}/_cudaprov" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
install(FILES "${manual}/cudaprov.fish"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
