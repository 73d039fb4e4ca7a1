lukao_library(recording PUBLIC lukao::content lukao::protocol)
