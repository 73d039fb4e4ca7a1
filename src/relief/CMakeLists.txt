lukao_library(relief PUBLIC lukao::files PRIVATE GDAL::GDAL PROJ::proj)
