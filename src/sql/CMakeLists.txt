find_package(PostgreSQL REQUIRED)
find_package(SQLiteCpp REQUIRED)

lukao_library(sql PUBLIC lukao::data PRIVATE PostgreSQL::PostgreSQL SQLiteCpp)
