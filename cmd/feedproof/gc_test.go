package main_test

import _ "github.com/feedproof/feedproof/internal/testonly/lessgc"
