#include "lukao/protocol/refusal.h"

namespace lukao {

Text explain(RefusalCode code) {
    switch (code) {
        case RefusalCode::malformed:
            return {"收到无法识别的消息，连接已关闭。请刷新页面。",
                    "A message could not be understood, so the connection was closed. Reload the page."};
        case RefusalCode::wrong_version:
            return {"页面与服务器的版本不一致。请刷新页面。",
                    "This page and the server are different versions. Reload the page."};
        case RefusalCode::wrong_content:
            return {"场地、车辆或评判规则已更新。请刷新页面。",
                    "The site, the cars or the rules have changed. Reload the page."};
        case RefusalCode::room_full:
            return {"房间已满。请稍后再试，或换一个房间。",
                    "The room is full. Try again later, or use another room."};
        case RefusalCode::bad_name:
            return {"请输入 1 至 32 个字的名字，不要包含控制字符。",
                    "Type a name of 1 to 32 characters, with no control characters."};
        case RefusalCode::bad_secret:
            return {"浏览器保存的身份信息已损坏。请清除本站数据后重试。",
                    "The identity kept by this browser is damaged. Clear this site's data and try again."};
        case RefusalCode::inputs_too_early:
            return {"本机时间超前于服务器，正在重新对时。",
                    "This device ran ahead of the room's clock, and is resetting."};
        case RefusalCode::too_many_messages:
            return {"发送的消息过多，连接已关闭。",
                    "Too many messages were sent, so the connection was closed."};
        case RefusalCode::replaced:
            return {"已在另一个标签页中继续驾驶。", "Another tab has taken over this car."};
        case RefusalCode::timed_out:
            return {"连接长时间没有响应。", "The connection was silent for too long."};
        case RefusalCode::room_closed:
            return {"房间已关闭，服务器可能正在重启。", "The room has closed. The server may be restarting."};
        case RefusalCode::not_a_coach:
            return {"只有本班教练或管理员才能使用教练台。请先登录。",
                    "Only this class's coach or an administrator can use the console. Sign in first."};
        case RefusalCode::removed:
            return {"教练已将你移出房间。如需返回，请联系教练。",
                    "Your coach has removed you from this room. Ask them to let you back in."};
    }
    return {};
}

bool worth_reconnecting(RefusalCode code) {
    return code == RefusalCode::inputs_too_early || code == RefusalCode::too_many_messages ||
           code == RefusalCode::timed_out || code == RefusalCode::room_closed;
}

}  // namespace lukao
