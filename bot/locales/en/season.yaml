season.no_medals: No rated matches were played.
season.confirm: This posts the podium here and starts everyone level. It cannot be undone.
season.confirm_title: End season {{.Season}}?
season.over: Season {{.Season}} is over
season.next: "*Season {{.Next}}* starts now, with everyone level."
season.final_table: Final table
