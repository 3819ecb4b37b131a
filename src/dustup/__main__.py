from dustup.cli.main import main

main()
