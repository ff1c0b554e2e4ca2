production:
  adapter: sqlite3
  database: ${home}/redmine.sqlite
  timeout: 20000
