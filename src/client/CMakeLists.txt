lukao_library(client PUBLIC lukao::content lukao::protocol)
