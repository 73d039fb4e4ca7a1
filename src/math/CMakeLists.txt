lukao_library(math PUBLIC lukao::glm)
target_compile_options(lukao_math PRIVATE -fno-exceptions)
