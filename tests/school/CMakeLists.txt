lukao_tests(school lukao::school)
