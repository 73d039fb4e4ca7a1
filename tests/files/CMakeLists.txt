lukao_tests(files lukao::files)
