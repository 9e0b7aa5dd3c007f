package postgres

import (
	"net"
	"net/url"
	"strings"
	"testing"

	"handplay/store/postgres/postgrestest"
)

func refusedWith(t *testing.T, url, want string) {
	t.Helper()
	_, err := Open(t.Context(), url)
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter") {
		t.Errorf("Open(%q) = %v, want %q and no password", url, err, want)
	}
}

func TestMalformedURLs(t *testing.T) {
	for url, want := range map[string]string{
		" ":                                "it is empty",
		"mysql://me:hunter@127.0.0.1/db":   "does not start with postgres://",
		"postgres:/me:hunter@127.0.0.1/db": "not valid",
		"me:hunter@127.0.0.1/db":           "not valid",
		"postgres://me:hunter@hunter@127.0.0.1/db":                                      "@ as %40",
		"postgres://me:123/hunter@127.0.0.1/db":                                         "/ as %2F",
		"postgres://me:hunter#1@127.0.0.1/db":                                           "# as %23",
		"postgres://me:hunter%zz@127.0.0.1/db":                                          "%25",
		"postgres://me:hunter/db":                                                       "check its port",
		"postgres://me:hunter@127.0.0.1/db?sslmode=yes":                                 "sslmode",
		"host=127.0.0.1 password='hunter":                                               "not valid",
		"host=127.0.0.1 password=my hunter":                                             "not valid",
		"host= password=hunter":                                                         "not valid",
		"host=127.0.0.1 port= password = hunter":                                        "not valid",
		"postgres://me:hunter@127.0.0.1/db?sslmode=verify-full&sslrootcert=missing.pem": "file that it names cannot be read",
	} {
		_, err := parseURL(url)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter") {
			t.Errorf("parseURL(%q) = %v, want %q and no password", url, err, want)
		}
	}
}

func TestServerThatHangsUp(t *testing.T) {
	address := listen(t, func(conn net.Conn) { conn.Close() })
	host, port, err := net.SplitHostPort(address)
	check(t, err)
	for _, url := range []string{
		"postgres://me:hunter@" + address + "/db",
		" postgresql://" + address + "/db?password=hunter\n",
		"host=" + host + " port=" + port + " password=hunter",
		"host=" + host + " port=" + port + " user= password=hunter",
	} {
		refusedWith(t, url, "cannot connect to PostgreSQL at "+address)
	}
}

func TestServerThatRefuses(t *testing.T) {
	good, err := url.Parse(postgrestest.URL(t))
	check(t, err)
	wrongUser, wrongDatabase := *good, *good
	wrongUser.User = url.UserPassword("hunter", "hunter")
	wrongDatabase.Path = "/hunter"
	refusedWith(t, wrongUser.String(), "the user")
	refusedWith(t, wrongDatabase.String(), "the database does not exist")
	refusedWith(t, good.String()+"&hunter=1", "an option that the server does not know")
}
