# Sets Redmine up as docs/gateways.md says. Each argument is a member, as name=address.
require "./config/environment"

Redmine::DefaultData::Loader.load("en")
{
  host_name: "127.0.0.1:${port}",
  mail_from: "${sender}",
  login_required: "0",
  text_formatting: "markdown",
  mail_handler_api_enabled: "1",
  mail_handler_api_key: "${password}",
}.each { |name, value| Setting[name] = value }

project = Project.create!(name: "Lantern", identifier: "lantern", is_public: true, enabled_module_names: ["boards"])
users = ARGV.to_h do |member|
  login, address = member.split("=")
  user = User.new(firstname: login.capitalize, lastname: "Member", mail: address, mail_notification: "only_my_events")
  user.login, user.password = login, "${password}"
  user.save!
  Member.create!(project: project, user: user, roles: [Role.find_by!(name: "Developer")])
  [login, user]
end
users["game"].pref.update!(no_self_notified: false)

board = Board.create!(project: project, name: "Games", description: "In play")
["The Wreck", "The Wreck OOC"].each do |title|
  Message.create!(board: board, author: users["ref"], subject: title, content: "Welcome.").add_watcher(users["game"])
end
Setting.notified_events = ["message_posted"]
