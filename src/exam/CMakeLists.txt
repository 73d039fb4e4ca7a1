lukao_library(exam PUBLIC lukao::site lukao::vehicle)
