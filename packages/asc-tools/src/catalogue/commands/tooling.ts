// asc's own commands. The notation is described in ../table.ts.
export default `
write   api: allow-unknown-path body= body-file=read confirm data= method=!write paginate query= url-params= +out
delete  api delete: allow-unknown-path body= body-file=read confirm data= method=!write paginate query= url-params= +out ...
read    api get: allow-unknown-path paginate query= url-params= +out ...
write   api patch: allow-unknown-path body= body-file=read confirm data= method=!write paginate query= url-params= +out ...
write   api post: allow-unknown-path body= body-file=read confirm data= method=!write paginate query= url-params= +out ...
write   api put: allow-unknown-path body= body-file=read confirm data= method=!write paginate query= url-params= +out ...

read    capabilities: area= status= +out

read    commands: family= +out

read    completion: shell=

local   docs init: force link path=write
read    docs list: +out
read    docs show: ...

read    doctor: confirm fix!local +out

local   init: force link path=write

local   install-skills

write   notify discord: message= webhook=
write   notify slack: blocks-file=read blocks-json= channel= message= payload-file=read payload-json= pretext= success thread-ts= webhook=
write   notify teams: message= webhook=
write   notify webhook: header= message= webhook=

read    quota: refresh +out

read    schema: list method= pretty ...

read    search: limit= +out ...

write   snitch: actual= confirm dry-run expected= label= local repro= severity= ...
read    snitch flush: file=read

read    system-status: issues-only max-polls= poll-interval= service= watch +out

local   telemetry disable
local   telemetry enable: install-id
local   telemetry reset-id
read    telemetry status: +out

read    version

read    workflow list: all file=read pretty
program workflow run
read    workflow validate: file=read +out
`
