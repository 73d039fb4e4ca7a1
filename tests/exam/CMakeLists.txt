lukao_tests(exam lukao::files)
