services:
  bullpen:
    build: .
    image: bullpen
    pull_policy: build
    env_file: .env
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    volumes:
      - data:/data
    logging:
      driver: local

volumes:
  data:
