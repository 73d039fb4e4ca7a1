lukao_library(sync PUBLIC lukao::math)
target_compile_options(lukao_sync PRIVATE -fno-exceptions)
