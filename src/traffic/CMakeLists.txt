lukao_library(traffic PUBLIC lukao::site)
