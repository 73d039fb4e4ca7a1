lukao_tests(protocol lukao::protocol)
