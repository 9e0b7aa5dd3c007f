season.no_medals: "No leaderboard matches were played."
season.confirm: "This posts the winners here, and everyone starts again from the same strength. It cannot be undone."
season.confirm_title: End season {{.Season}}?
season.over: Season {{.Season}} is over
season.next: "*Season {{.Next}}* starts now, with a fresh leaderboard."
season.final_table: Final table
