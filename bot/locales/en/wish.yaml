# What people type when they want something other than a move: lower-case phrases, with | between them.
wish.stop: "stop|stop it|stop dms|stop messaging me|unsubscribe|mute|go away|leave me alone"
wish.resign: "quit|i quit|exit|leave|give up|i give up|i resign|forfeit|surrender|concede|end|end game|cancel"
wish.answer: "accept|i accept|accepted|decline|i decline|yes|no|ok|join"
wish.hint: "hint|a hint|hints|give me a hint|help me|what should i do|what should i play|best move"
wish.rules: "how|how do i play|how to play|how do you play|how does this work|what are the rules|what do i do|instructions|moves|options"
wish.courtesy: "please|pls|plz"
