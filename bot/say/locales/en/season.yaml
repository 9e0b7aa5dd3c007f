season.no_medals: No rated matches were played.
season.confirm: Ending it announces this podium here, and starts every strength and streak afresh. The old table stays readable. This cannot be undone.
season.confirm_title: End season {{.Season}}?
season.over: Season {{.Season}} is over
season.next: "*Season {{.Next}}* starts now, with everyone level."
season.final_table: Final table
