// CloudKit schemas and records. The notation is described in ../table.ts.
export default `
web     cloudkit admin
secret  cloudkit auth
web     cloudkit console
read    cloudkit containers list: include-hidden limit= paginate query= team-id= +out
web     cloudkit keys
web     cloudkit logs
read    cloudkit records changes: container= database= environment= limit= paginate sync-token= zone= zone-owner= +out
delete  cloudkit records delete: auth= confirm container= database= dry-run environment= filter= key-id= name= private-key=read type= zone= zone-owner= +out
read    cloudkit records query: auth= container= continuation-token= database= download-assets=write environment= fields= filter= key-id= limit= overwrite paginate private-key=read sort= type= zone= zone-owner= +out
write   cloudkit records upsert: asset= auth= batch-size= confirm container= database= dry-run environment= file=read force key-id= private-key=read type= zone= zone-owner= +out
read    cloudkit records view: auth= container= database= download-assets=write environment= key-id= name= overwrite private-key=read zone= zone-owner= +out
web     cloudkit schema deploy
read    cloudkit schema diff: container= environment= fail-on-breaking fail-on-changes file=read from= strict team-id= to= +out
read    cloudkit schema export: container= environment= out=write overwrite team-id= +out
web     cloudkit schema history
write   cloudkit schema import: allow-deletions confirm container= dry-run file=read team-id= +out
delete  cloudkit schema reset: confirm container= dry-run team-id= +out
read    cloudkit schema validate: container= file=read strict team-id= +out
write   cloudkit subscriptions create: alert-body= auth= badge confirm container= content-available database= dry-run environment= filter= fires-on= fires-once id= key-id= private-key=read sound= type= +out
delete  cloudkit subscriptions delete: auth= confirm container= database= dry-run environment= id= key-id= private-key=read +out
read    cloudkit subscriptions list: auth= container= database= environment= key-id= private-key=read +out
read    cloudkit subscriptions view: auth= container= database= environment= id= key-id= private-key=read +out
read    cloudkit teams list: +out
web     cloudkit telemetry
web     cloudkit tokens
read    cloudkit zones changes: container= database= environment= limit= paginate sync-token= +out
delete  cloudkit zones delete: confirm container= database= dry-run environment= name= zone-owner= +out
read    cloudkit zones list: container= database= environment= paginate +out
`
