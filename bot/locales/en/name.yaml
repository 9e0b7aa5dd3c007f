name.computer: Computer
name.forgotten: a former player
name.unknown: Player {{.Number}}
name.another_computer: Computer {{.Number}}
name.someone: "That player"
