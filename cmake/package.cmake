# Installs lukao::sync, with the lukao::math that it uses, for find_package(lukao).

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lukao)

foreach(name IN ITEMS math sync)
    set_target_properties(lukao_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS lukao_${name} EXPORT lukao-targets
        ARCHIVE COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY src/${name} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lukao COMPONENT library
        FILES_MATCHING PATTERN *.h)
endforeach()

install(EXPORT lukao-targets NAMESPACE lukao:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(lukao-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/lukao-config.cmake ${PROJECT_BINARY_DIR}/lukao-config-version.cmake
    DESTINATION ${package_folder} COMPONENT library)
