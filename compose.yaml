# First give it a token: docker compose run --rm bullpen setup
services:
  bullpen:
    # Built here, unless BULLPEN_IMAGE names a published image.
    image: ${BULLPEN_IMAGE:-}
    build: .
    env_file:
      - path: .env
        required: false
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
