lukao_library(protocol PUBLIC lukao::exam lukao::sync lukao::traffic)
