lukao_library(vehicle PUBLIC lukao::data)
