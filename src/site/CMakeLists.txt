lukao_library(site PUBLIC lukao::data)
