lukao_library(content PUBLIC lukao::exam)
