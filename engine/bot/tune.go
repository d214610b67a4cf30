package bot

import (
	"os"
	"strconv"
)

func tune(name string, v points) points {
	if f, err := strconv.ParseFloat(os.Getenv("T_"+name), 64); err == nil {
		return points(f)
	}
	return v
}
