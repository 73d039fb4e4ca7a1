# Installs the programs, and describes the Debian packages that cpack makes. The page and the voice's clips are
# not CMake's work: scripts/build makes them first.

set(resources ${CMAKE_INSTALL_DATADIR}/lukao)

install(TARGETS lukao RUNTIME COMPONENT server)
install(DIRECTORY content DESTINATION ${resources} COMPONENT server)
set(built ${PROJECT_BINARY_DIR}/share/lukao)
install(CODE "if(NOT EXISTS \"${built}/solo/index.html\")
    message(FATAL_ERROR \"The page has not been built; run scripts/build first\")
endif()" COMPONENT server)
install(DIRECTORY ${built}/web ${built}/solo ${built}/voice
    DESTINATION ${resources} COMPONENT server PATTERN .* EXCLUDE)
install(FILES packaging/lukao.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT server)
install(FILES packaging/lukao.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT server)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT server)
if(TARGET lukao-site)
    install(TARGETS lukao-site RUNTIME COMPONENT importer)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Lukao maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer simulator of China's driving test")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME lukao)
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION education)
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS lukao-site)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, with its page and its built-in site.")

set(CPACK_DEBIAN_IMPORTER_PACKAGE_NAME lukao-site)
set(CPACK_DEBIAN_IMPORTER_PACKAGE_SECTION education)
set(CPACK_DEBIAN_IMPORTER_PACKAGE_DEPENDS "lukao (= ${PROJECT_VERSION}), sumo")
set(CPACK_DEBIAN_IMPORTER_DESCRIPTION "The importer, which makes test sites from maps and elevation files.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME liblukao-sync-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS libglm-dev)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The sync library's headers and archives: clocks, dead reckoning and replication.")

include(CPack)
