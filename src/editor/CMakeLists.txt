find_package(LibArchive REQUIRED)

lukao_library(editor PUBLIC lukao::files PRIVATE LibArchive::LibArchive)
