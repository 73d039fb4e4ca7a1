lukao_library(school PUBLIC lukao::protocol)
