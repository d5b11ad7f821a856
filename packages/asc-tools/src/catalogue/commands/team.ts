// The account, its users and credentials. The notation is described in ../table.ts.
export default `
read    account status: app= +out

read    actors list: fields= id= +out +page
read    actors view: fields= id= +out

secret  auth
read    auth doctor: confirm fix!local +out
read    auth status: validate verbose +out

delete  users delete: confirm id= +out
write   users invite: all-apps confirm email= first-name= last-name= provisioning-allowed= roles= visible-app= +out
read    users invites list: +out +page
delete  users invites revoke: confirm id= +out
read    users invites view: id= +out
read    users invites visible-apps list: id= +out +page
read    users list: app-fields= email= fields= include= role= sort= visible-app= visible-apps-limit= +out +page
write   users update: confirm id= provisioning-allowed= roles= visible-app= +out
read    users view: app-fields= id= include= +out
read    users visible-apps list: id= +out +page
read    users visible-apps view: id= +out +page

web     web

write   webhooks create: app= enabled= events= name= secret= url= +out
delete  webhooks delete: confirm webhook-id= +out
read    webhooks deliveries: created-after= created-before= webhook-id= +out +page
read    webhooks deliveries links: webhook-id= +out +page
write   webhooks deliveries redeliver: delivery-id= +out
write   webhooks ensure: app= confirm events= name= secret-env= url= +out
read    webhooks list: app= +out +page
write   webhooks ping: webhook-id= +out
program webhooks serve
write   webhooks update: enabled= events= name= secret= url= webhook-id= +out
read    webhooks view: webhook-id= +out
`
