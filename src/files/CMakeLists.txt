find_package(tomlplusplus REQUIRED)

lukao_library(files PUBLIC lukao::bot lukao::bundle PRIVATE tomlplusplus::tomlplusplus)

# The build tree has the installed layout, so that the program finds its content from any folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/lukao)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${PROJECT_BINARY_DIR}/share/lukao/content SYMBOLIC)
