package matchmaking

var Save = save
