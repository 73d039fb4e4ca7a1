lukao_library(room PUBLIC lukao::recording)
