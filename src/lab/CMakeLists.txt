lukao_library(lab PUBLIC lukao::sync lukao::data PRIVATE lukao::files)
