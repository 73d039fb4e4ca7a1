lukao_library(loopback PUBLIC lukao::client lukao::room)
