from perceptron_lab.cli import main

main()
