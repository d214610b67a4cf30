// Command web serves the built site to this machine alone, for `make serve`.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"strconv"
)

func main() {
	dir := flag.String("dir", "dist/web", "the `folder` that make web wrote")
	port := flag.Int("port", 8080, "the port to listen on; 0 picks a free one")
	flag.Parse()
	log.SetFlags(0)

	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(*port)))
	if err != nil {
		log.Fatalf("%v\nChoose another port with: make serve PORT=8081", err)
	}
	fmt.Printf("Glasswick is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	log.Fatal(http.Serve(listener, site(*dir)))
}

// site serves dir, and has the browser check for a new build at every load.
func site(dir string) http.Handler {
	files := http.FileServer(http.Dir(dir))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})
}
