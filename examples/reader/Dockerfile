# This builds MoonFeed from the clone. Your own service would install moonfeed and @moonfeed/postgres instead.
FROM node:24-slim
WORKDIR /app
COPY . .
RUN npx -y pnpm@10.34.9 build
USER node
