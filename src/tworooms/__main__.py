from tworooms.cli import main

main()
