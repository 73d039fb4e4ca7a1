lukao_tests(import lukao::import lukao::traffic)
