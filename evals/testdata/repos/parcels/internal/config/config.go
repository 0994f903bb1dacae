package config

import (
	"os"
	"time"

	"gopkg.in/yaml.v3"
)

type Config struct {
	Listen      string        `yaml:"listen"`
	ReadTimeout time.Duration `yaml:"read_timeout"`
	LogFormat   string        `yaml:"log_format"`
}

// Load reads the files in order; later ones override earlier ones.
func Load(paths ...string) (Config, error) {
	var c Config
	for _, p := range paths {
		b, err := os.ReadFile(p)
		if err != nil {
			return c, err
		}
		if err := yaml.Unmarshal(b, &c); err != nil {
			return c, err
		}
	}
	return c, nil
}
