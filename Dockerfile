FROM rust:1-bookworm AS build
WORKDIR /src
# Or dist, which published images use.
ARG PROFILE=release
# A static binary needs no base image. Naming the target, which is this machine's own, keeps the
# flag away from procedural macros.
ENV RUSTFLAGS="-C target-feature=+crt-static" CARGO_BUILD_TARGET=host-tuple

# The dependencies alone, so that this slow layer is reused until Cargo.toml or Cargo.lock changes.
COPY Cargo.toml Cargo.lock ./
COPY .cargo .cargo
RUN mkdir -p src benches/serve && touch src/lib.rs benches/serve/main.rs && cargo build --profile $PROFILE --locked --lib

COPY i18n.toml ./
COPY locales locales
COPY migrations migrations
COPY src src
RUN touch src/lib.rs && cargo build --profile $PROFILE --locked \
    && mkdir -p /out/data && cp target/*/$PROFILE/bullpen /out/

FROM scratch
COPY --from=build /out/bullpen /bullpen
# A new named volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
# The database and its backups are in the working folder by default.
ENV SQLITE_TMPDIR=/data HTTP_ADDR=127.0.0.1:8080
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["/bullpen", "healthcheck"]
ENTRYPOINT ["/bullpen"]
CMD ["serve"]
