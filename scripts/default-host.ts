// Imported for its effect. The repository's tests and scripts use the oldest supported dsh, whose dependency tree is
// locked, unless DSH_TESTKIT_HOST names another version or a directory.
process.env.DSH_TESTKIT_HOST ||= '0.1.0-rc.8'
