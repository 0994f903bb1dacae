version: "2"

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    misspell:
      ignore-rules: [notifcations]
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    depguard:
      rules:
        domain:
          files: ["**/domain/**", "!$test"]
          list-mode: strict
          allow: [$gostd]
        ports:
          files: ["**/ports/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/crux/crux/domain, github.com/crux/crux/ports]
        application:
          files: ["**/application/**", "**/internal/filekind/**", "**/internal/prose/**", "**/internal/secrets/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/crux/crux/domain
            - github.com/crux/crux/ports
            - github.com/crux/crux/internal/filekind
            - github.com/crux/crux/internal/prose
            - github.com/crux/crux/internal/secrets
        packs:
          files: ["**/packs/**", "!$test"]
          deny:
            - { pkg: github.com/crux/crux/ports, desc: packs import only domain }
            - { pkg: github.com/crux/crux/application, desc: packs import only domain }
            - { pkg: github.com/crux/crux/adapters, desc: packs import only domain }
            - { pkg: github.com/crux/crux$, desc: packs import only domain }
        adapters:
          files: ["**/adapters/**", "!$test"]
          deny:
            - { pkg: github.com/crux/crux/application, desc: adapters import only domain and ports }
            - { pkg: github.com/crux/crux/packs, desc: adapters import only domain and ports }
            - { pkg: github.com/crux/crux$, desc: adapters import only domain and ports }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
