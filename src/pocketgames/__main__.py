import sys

from pocketgames.cli import main

sys.exit(main())
