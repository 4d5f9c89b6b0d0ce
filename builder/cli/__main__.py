import sys

from pointsmith.builder.cli.main import main

sys.exit(main())
